/** The results of a run as they are stored, and their comparison with another run's. */
package org.jflang.suite.result;
