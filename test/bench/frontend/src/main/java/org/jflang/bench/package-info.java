/** Measures the speed of the front end. */
package org.jflang.bench;
