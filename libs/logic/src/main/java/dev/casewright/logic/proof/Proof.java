package dev.casewright.logic.proof;

import dev.casewright.logic.puzzle.Grade;
import dev.casewright.logic.puzzle.Mark;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Steps in order, the easiest available one first each time.
 *
 * @param finished whether the steps leave no cell open
 */
public record Proof(List<Step> steps, boolean finished) {
    public Proof {
        steps = List.copyOf(steps);
    }

    /** The highest rung that a step uses. */
    public Grade grade() {
        return steps.stream()
                .map(step -> step.technique().grade())
                .max(Comparator.naturalOrder())
                .orElse(Grade.EASY);
    }

    /** The steps that a person reads: all but the bookkeeping. */
    public List<Step> folded() {
        return steps.stream().filter(step -> !step.technique().isBookkeeping()).toList();
    }

    /** The steps that make these marks and all that they rest on, in order. */
    public List<Step> supportOf(Collection<Mark> marks) {
        Set<Mark> wanted = new HashSet<>(marks);
        Deque<Step> support = new ArrayDeque<>();
        for (int i = steps.size() - 1; i >= 0; i--) {
            Step step = steps.get(i);
            if (!Collections.disjoint(wanted, step.concludes())) {
                support.addFirst(step);
                wanted.addAll(step.given());
            }
        }
        return List.copyOf(support);
    }
}
