/**
 * Checks directives and parallel DO CONCURRENT against {@code include-specs/directives}, decides
 * data sharing, and leaves the nodes of {@code ast-directives.spec}. It names no runtime entry.
 */
package org.jflang.flang1.sema.directive;
