/** Text as bytes: ASCII classes, byte strings, path names and near misses in spelling. */
package org.jflang.shared.text;
