package dev.casewright.shapes.game;

import java.util.List;

/**
 * A row to try, as a change to one that the player knows.
 *
 * @param from the known row's number, from 1
 * @param places the shapes that change, from 1
 * @param index the row's
 * @param weighed how many ideas it was chosen to split
 * @param ruledOut how many of those get it wrong
 * @param allFit whether they all fit the known rows, or else some only nearly do
 * @param canTry whether an experiment is left
 */
record Advice(
        int from,
        boolean fromFits,
        Aspect change,
        List<Integer> places,
        int index,
        boolean fits,
        int weighed,
        int ruledOut,
        boolean allFit,
        boolean canTry) {}
