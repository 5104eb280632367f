/** A build step that turns lambdas and record methods into plain code, for a quicker start. */
package org.jflang.prelink;
