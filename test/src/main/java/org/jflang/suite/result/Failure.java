package org.jflang.suite.result;

/**
 * Why a test failed.
 *
 * @param cause the message without what is particular to the test; failures are grouped by it
 * @param message the one line that best explains this failure
 * @param log the output of the step that failed, shortened
 */
public record Failure(FailureStage stage, String cause, String message, String log) {}
