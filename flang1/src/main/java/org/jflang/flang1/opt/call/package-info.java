/** Optimisations across calls, which see all the procedures of a file. */
package org.jflang.flang1.opt.call;
