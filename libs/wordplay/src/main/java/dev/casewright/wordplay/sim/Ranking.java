package dev.casewright.wordplay.sim;

import dev.casewright.wordplay.board.Position;
import java.util.List;

/**
 * The outcome of a simulation.
 *
 * @param candidates best first
 * @param trials how many each candidate had, which is fewer than {@code planned} after an interrupt
 * @param toTheEnd whether the trials went on to the end of the game
 */
record Ranking(Position position, List<Candidate> candidates, int trials, int planned, boolean toTheEnd) {}
