package dev.casewright.wordplay.moves;

import org.jspecify.annotations.Nullable;

/**
 * What tags and stats need to know about all the plays of a position.
 *
 * @param best the first play by {@link Scored#BEST_FIRST}
 * @param runnerUp the second, if there is one
 * @param topScoring the play with the highest score, and the best of them if several have it
 * @param bestOtherScore the highest score of any play but {@code best}, or 0 if there is none
 * @param bingos how many plays lay seven tiles, counted up to 2
 */
public record Survey(Scored best, @Nullable Scored runnerUp, Scored topScoring, int bestOtherScore, int bingos) {
    static final int MOST_BINGOS = 2;
}
