/**
 * The life of objects: initialisation, deep copies, finalisation, length parameters and coarray
 * storage.
 */
package org.jflang.flang1.expand.object;
