package dev.casewright.hinting;

/**
 * A rule's offer of a hint.
 *
 * @param sequence the state that the rule saw
 * @param at when it was made, in milliseconds since 1970
 */
public record Offer(String rule, boolean misleading, long sequence, long at) {}
