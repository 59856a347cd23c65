package dev.casewright.hinting;

/**
 * A rule file's times, in milliseconds.
 *
 * @param sampleEvery how long without a move repeats the last sample
 * @param quietFor how long an offer silences the rules of its priority and below
 * @param abandonedAfter how long without a move stops a game's timer
 */
record Pace(long sampleEvery, long quietFor, long abandonedAfter) {}
