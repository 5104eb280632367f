/** Carries out one command of flang, jflang, flang1 or flang2. */
package org.jflang.driver;
