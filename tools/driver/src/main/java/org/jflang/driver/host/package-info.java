/** A command's surroundings: its directory and environment, and what the launcher does for it. */
package org.jflang.driver.host;
