/** Source files, and the positions that point into them. */
package org.jflang.shared.source;
