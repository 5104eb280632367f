/**
 * Inlining, across files and into loops; its budget; and the cutting of huge procedures. It works
 * on ILM, in which a body names no type, constant or flag of its source, and so means the same in
 * any file.
 */
package org.jflang.flang1.opt.inline;
