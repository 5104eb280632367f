/**
 * The passes on the loop form, the cost model that decides for them all, and {@code flatten}, which
 * leaves the scalar form.
 */
package org.jflang.flang1.opt.loop;
