/** Takes a command's files through the stages, in the order of their modules, and reports. */
package org.jflang.driver.job;
