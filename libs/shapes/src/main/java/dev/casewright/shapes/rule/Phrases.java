package dev.casewright.shapes.rule;

import dev.casewright.shapes.row.Colour;
import dev.casewright.shapes.row.Row;
import dev.casewright.shapes.row.Type;
import java.util.List;
import java.util.Optional;

/** Reads the small parts of a statement. Each is empty, and reads nothing, if its part isn't next. */
final class Phrases {
    private static final List<String> POSITIONS = List.of("first", "second", "third", "fourth", "last");
    /** A row has six pairs, and nothing else that a rule counts is more. */
    private static final int LARGEST = 6;

    private final Words words;

    Phrases(Words words) {
        this.words = words;
    }

    Optional<Amount> amount() {
        if (words.take("a", "some")) {
            return Optional.of(Amount.SOME);
        }
        if (words.take("no")) {
            return Optional.of(Amount.NONE);
        }
        if (words.take("exactly", "only", "just")) {
            return Optional.of(Amount.exactly(words.need(number())));
        }
        if (words.take("at least")) {
            return Optional.of(Amount.atLeast(words.need(number())));
        }
        if (words.take("at most")) {
            return Optional.of(Amount.atMost(words.need(number())));
        }
        if (words.skip("more than")) {
            return Optional.of(Amount.atLeast(words.need(number()) + 1));
        }
        if (words.skip("fewer than")) {
            return Optional.of(Amount.atMost(words.need(number()) - 1));
        }
        return number().map(count -> words.skip("or more")
                ? Amount.atLeast(count)
                : words.skip("or fewer") ? Amount.atMost(count) : Amount.exactly(count));
    }

    Optional<Integer> position() {
        for (int i = 0; i < POSITIONS.size(); i++) {
            if (words.takeAs("a position such as \"the first shape\"", POSITIONS.get(i))) {
                skipNoun();
                return Optional.of(Math.min(i, Row.LENGTH - 1));
            }
        }
        return Optional.empty();
    }

    Optional<Attribute> attribute() {
        Optional<Attribute> found = attributeOtherThanShape();
        return found.isEmpty() && words.take("shape") ? Optional.of(Attribute.SHAPE) : found;
    }

    Optional<Attribute> attributeOtherThanShape() {
        if (words.take("colour")) {
            return Optional.of(Attribute.COLOUR);
        }
        if (words.take("type")) {
            return Optional.of(Attribute.TYPE);
        }
        return words.take("number of corners", "numbers of corners", "corners")
                ? Optional.of(Attribute.CORNERS)
                : Optional.empty();
    }

    /** A description that a verb follows, so that every "or" in it joins two sorts of shape. */
    Optional<Description> subject() {
        return sort().map(first -> words.skip("or") ? first.or(words.need(subject())) : first);
    }

    /** A description that may end a statement, so that an "or" may begin the next one instead. */
    Optional<Description> object() {
        return sort().map(first -> {
            int mark = words.mark();
            Optional<Description> more = words.skip("or") ? object() : Optional.empty();
            if (more.isPresent() && !nextIsVerb()) {
                return first.or(more.get());
            }
            words.backTo(mark);
            return first;
        });
    }

    private boolean nextIsVerb() {
        return words.nextIs("is") || words.nextIs("has") || words.nextIs("do");
    }

    private Optional<Description> sort() {
        int mark = words.mark();
        words.skip("a");
        Optional<Description> colour = Colour.ALL.stream()
                .filter(one -> words.takeAs("a colour", one.label()))
                .findFirst()
                .map(Description::of);
        Optional<Description> type = Type.ALL.stream()
                .filter(one -> words.takeAs("a type", one.label()))
                .findFirst()
                .map(Description::of);
        boolean noun = type.isEmpty() && (colour.isEmpty() ? words.take("shape") : skipNoun());
        if (colour.isEmpty() && type.isEmpty() && !noun) {
            words.backTo(mark);
            return Optional.empty();
        }
        Description sort = colour.orElse(Description.ANY).and(type.orElse(Description.ANY));
        return Optional.of(words.skip("with") ? sort.and(corners(words.need(amount()))) : sort);
    }

    /** The rest of "at least 3 corners". */
    Description corners(Amount amount) {
        words.need("corners");
        return Description.withCorners(amount);
    }

    private boolean skipNoun() {
        return words.skip("shape") || words.skip("one") || words.skip("ones");
    }

    private Optional<Integer> number() {
        for (int number = 0; number <= LARGEST; number++) {
            if (words.takeAs("a number up to " + LARGEST, String.valueOf(number))) {
                return Optional.of(number);
            }
        }
        return Optional.empty();
    }
}
