package dev.casewright.mystery.board;

import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Mark;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** What a board asserts, by position: its claims about the grid, true or not, and the files linked to suspects. */
public record Findings(List<Mark> claims, List<Citation> citations) {
    public Findings {
        claims = List.copyOf(claims);
        citations = List.copyOf(citations);
    }

    /** The item and all that {@code is} claims join to it, directly or through one another, in the grid's order. */
    public List<Item> joinedTo(Item start) {
        Set<Item> joined = new TreeSet<>(List.of(start));
        int before;
        do {
            before = joined.size();
            for (Mark claim : claims) {
                if (claim.together() && (joined.contains(claim.a()) || joined.contains(claim.b()))) {
                    joined.add(claim.a());
                    joined.add(claim.b());
                }
            }
        } while (joined.size() > before);
        return List.copyOf(joined);
    }

    public List<String> filesLinkedTo(Item suspect) {
        return citations.stream()
                .filter(citation -> citation.suspect() == suspect.index())
                .map(Citation::file)
                .toList();
    }

    /** A link, in either direction, between a file and a suspect. */
    public record Citation(String file, int suspect) {}
}
