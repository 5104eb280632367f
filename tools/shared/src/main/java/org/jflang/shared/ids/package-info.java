/** The annotations that say which table an int indexes, and typed lists, sets and maps of ids. */
package org.jflang.shared.ids;
