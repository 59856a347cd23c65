package dev.casewright.events;

/** A player asks for a hint on a board. It travels on the topic of {@link BoardChanged}, so the two stay in order. */
public record HintRequested(BoardChanged board, HintOrder order) {}
