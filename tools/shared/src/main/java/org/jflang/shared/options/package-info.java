/** The settings of one compilation, as both stages see them. */
package org.jflang.shared.options;
