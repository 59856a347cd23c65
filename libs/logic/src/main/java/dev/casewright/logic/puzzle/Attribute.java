package dev.casewright.logic.puzzle;

/** A column of public facts about the items of one category, such as {@code secret.register}. */
public record Attribute(int category, String name) {}
