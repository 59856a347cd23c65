package dev.casewright.events;

/** What the solver hears of a game in play. */
public sealed interface BoardEvent extends Event permits BoardChanged, HintRequested {}
