package dev.casewright.story.wording;

import dev.casewright.logic.puzzle.Clue;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Op;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * The ways to write one clue that no sentence tells apart: the sides of an {@code is} or a {@code not}, the two lists
 * of {@code pairs}, and an {@code offset} counted from its other end.
 */
public final class Symmetry {
    private Symmetry() {}

    /** The one of those ways in which the parser gives a clue. */
    public static Clue normal(Clue clue) {
        if (clue instanceof Clue.Compound compound) {
            return compound(
                    clue.op(), compound.parts().stream().map(Symmetry::normal).toList());
        }
        if (clue instanceof Clue.Offset offset && offset.by() < 0) {
            return new Clue.Offset(offset.b(), offset.a(), offset.in(), -offset.by());
        }
        Clue turned = turned(clue);
        return Arrays.compare(
                                clue.mentions().toArray(Item[]::new),
                                turned.mentions().toArray(Item[]::new))
                        <= 0
                ? clue
                : turned;
    }

    /** The ways that a phrasing may fit, the normal one first. */
    static List<Clue> variants(Clue clue) {
        Clue normal = normal(clue);
        if (normal instanceof Clue.Compound compound && compound.parts().size() == 2) {
            return bothWays(compound.parts().get(0)).stream()
                    .flatMap(first -> bothWays(compound.parts().get(1)).stream()
                            .map(second -> compound(clue.op(), List.of(first, second))))
                    .toList();
        }
        return bothWays(normal);
    }

    static Clue compound(Op op, List<Clue> parts) {
        return switch (op) {
            case EITHER -> new Clue.Either(parts);
            case EXACTLY_ONE -> new Clue.ExactlyOne(parts);
            case ALL -> new Clue.All(parts);
            case NONE -> new Clue.None(parts);
            case IF_THEN -> new Clue.IfThen(parts.get(0), parts.get(1));
            default -> throw new IllegalArgumentException(op.label() + " has no parts");
        };
    }

    private static List<Clue> bothWays(Clue clue) {
        return Stream.of(clue, turned(clue)).distinct().toList();
    }

    private static Clue turned(Clue clue) {
        if (clue instanceof Clue.Is is) {
            return new Clue.Is(is.b(), is.a());
        } else if (clue instanceof Clue.Not not) {
            return new Clue.Not(not.b(), not.a());
        } else if (clue instanceof Clue.Pairs pairs) {
            return new Clue.Pairs(/* items= */ pairs.with(), /* with= */ pairs.items());
        }
        return clue;
    }
}
