/**
 * The passes that turn REGION nodes into code for the host's threads. Each keeps the checked form,
 * and leaves to the next the regions that it has not finished with: {@code SelectVariants}, {@code
 * TransformLoops}, {@code ShareWork}, {@code Synchronize}, {@code Privatize}, {@code Outline}.
 */
package org.jflang.flang1.parallel.host;
