/** The resident process, and its side of the conversation with the C launcher. */
package org.jflang.driver.server;
