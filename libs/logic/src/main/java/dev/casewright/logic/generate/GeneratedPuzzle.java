package dev.casewright.logic.generate;

import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.puzzle.Solution;

/** A unique, minimal puzzle of the grade that was asked for, with its solution. */
public record GeneratedPuzzle(Puzzle puzzle, Solution solution) {}
