package org.jflang.driver.flags;

/** A file of the command line, or a word for the linker that keeps its place among the files. */
public record Input(String name, Language language) {}
