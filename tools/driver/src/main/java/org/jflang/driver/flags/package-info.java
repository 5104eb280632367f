/** Declares every flag and switch, and turns a command line into settings. */
package org.jflang.driver.flags;
