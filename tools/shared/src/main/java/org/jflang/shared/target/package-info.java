/** The machines that code is made for: their kinds, sizes and predefined macros. */
package org.jflang.shared.target;
