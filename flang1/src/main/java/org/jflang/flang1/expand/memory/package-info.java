/**
 * Where data lives and how it is found: variables, descriptors, temporaries and strings, with the
 * checks on them.
 */
package org.jflang.flang1.expand.memory;
