/** Turns designators into views, on this image or another. */
package org.jflang.flang1.expand.designator;
