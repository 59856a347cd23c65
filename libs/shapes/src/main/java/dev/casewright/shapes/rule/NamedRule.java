package dev.casewright.shapes.rule;

/** A rule of a book. The id is such as "s4", and the name such as "there is a green shape". */
public record NamedRule(String id, String name, Rule rule) {}
