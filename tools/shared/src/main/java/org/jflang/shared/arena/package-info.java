/** The int arenas behind every generated table, with their dumps, verifier and text form. */
package org.jflang.shared.arena;
