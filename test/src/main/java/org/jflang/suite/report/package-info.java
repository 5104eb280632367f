/** Shows results as text, HTML and JUnit XML. */
package org.jflang.suite.report;
