/** The grammar of formats, for FORMAT statements and constant strings alike. */
package org.jflang.flang1.format;
