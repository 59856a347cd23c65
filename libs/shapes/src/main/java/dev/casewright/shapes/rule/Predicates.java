package dev.casewright.shapes.rule;

import dev.casewright.shapes.row.Row;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Reads what a statement says of its subject, from the verb on. */
final class Predicates {
    private final Words words;
    private final Phrases phrases;

    Predicates(Words words, Phrases phrases) {
        this.words = words;
        this.phrases = phrases;
    }

    /** What is said of one shape, as a formula for each position that it might have. */
    IntFunction<Formula> ofOne() {
        boolean is = words.take("is");
        boolean denied = words.skip(is ? "not" : "do not");
        IntFunction<Formula> said = is ? being() : having();
        return denied ? position -> said.apply(position).not() : said;
    }

    /** What is said of two shapes. Empty, with nothing read, if something else is next. */
    Optional<Relation> ofTwo() {
        int mark = words.mark();
        boolean is = words.take("are");
        boolean denied = words.skip(is ? "not" : "do not");
        Optional<Relation> said = is ? beingAlike() : havingAlike();
        // "The same colour as the first shape" is said of one shape.
        if (said.isEmpty() || words.nextIs("as") || words.nextIs("to") || words.nextIs("from")) {
            words.backTo(mark);
            return Optional.empty();
        }
        return denied ? said.map(Relation::not) : said;
    }

    private IntFunction<Formula> being() {
        if (words.take("next to", "beside")) {
            return near((position, other) -> Math.abs(position - other) == 1);
        }
        if (words.take("before")) {
            return near((position, other) -> position < other);
        }
        if (words.take("after")) {
            return near((position, other) -> position > other);
        }
        Optional<Description> description = phrases.object();
        if (description.isPresent()) {
            return position -> Facts.is(position, description.get());
        }
        return comparedWith(words.need(beingAlike()), "to", "as", "from");
    }

    private IntFunction<Formula> having() {
        words.need("has");
        Optional<Relation> likeness = likeness();
        if (likeness.isPresent()) {
            return comparedWith(likeness.get(), "as", "from", "to", "than");
        }
        Relation fewer = Facts::fewerCorners;
        if (words.take("more corners")) {
            return comparedWith(fewer.reversed(), "than");
        }
        if (words.take("fewer corners")) {
            return comparedWith(fewer, "than");
        }
        Description description = phrases.corners(words.need(phrases.amount()));
        return position -> Facts.is(position, description);
    }

    private IntFunction<Formula> comparedWith(Relation relation, String link, String... otherLinks) {
        words.need(link, otherLinks);
        int other = words.need(phrases.position());
        return position -> relation.between(position, other);
    }

    private IntFunction<Formula> near(Placing placing) {
        Description description = words.need(phrases.object());
        return position -> Amount.SOME.of(IntStream.range(0, Row.LENGTH)
                .filter(other -> placing.holds(position, other))
                .mapToObj(other -> Facts.is(other, description))
                .toList());
    }

    private Optional<Relation> beingAlike() {
        Relation identical = Attribute.SHAPE::same;
        if (words.take("identical")) {
            return Optional.of(identical);
        }
        if (words.take("the same")) {
            return Optional.of(phrases.attribute().orElse(Attribute.SHAPE)::same);
        }
        if (words.take("different", "a different")) {
            Relation same = phrases.attribute().orElse(Attribute.SHAPE)::same;
            return Optional.of(same.not());
        }
        return Optional.empty();
    }

    private Optional<Relation> havingAlike() {
        if (words.skip("share a")) {
            return Optional.of(sameAttribute());
        }
        if (words.skip("differ in")) {
            return Optional.of(sameAttribute().not());
        }
        return words.take("have") ? likeness() : Optional.empty();
    }

    private Optional<Relation> likeness() {
        if (words.take("the same", "equal")) {
            return Optional.of(sameAttribute());
        }
        return words.take("different", "a different")
                ? Optional.of(sameAttribute().not())
                : Optional.empty();
    }

    Relation sameAttribute() {
        return words.need(phrases.attribute())::same;
    }

    private interface Placing {
        boolean holds(int position, int other);
    }
}
