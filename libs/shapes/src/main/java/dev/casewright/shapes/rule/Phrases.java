package dev.casewright.shapes.rule;

import dev.casewright.shapes.row.Colour;
import dev.casewright.shapes.row.Row;
import dev.casewright.shapes.row.Type;
import java.util.List;
import java.util.Optional;

/** Reads the small parts of a statement. Each is empty, and reads nothing, if its part isn't next. */
final class Phrases {
    private static final List<String> POSITIONS = List.of("first", "second", "third", "fourth", "last");
    private static final List<String> VERBS = List.of("is", "has", "do", "read", "share", "differ");
    /** A row has six pairs, and nothing else that a rule counts is more. */
    private static final int LARGEST = 6;

    private static final String AMOUNT = "an amount such as \"a\" or \"at least 2\"";

    private final Words words;

    Phrases(Words words) {
        this.words = words;
    }

    Optional<Amount> amount() {
        if (words.takeAs(AMOUNT, "a") || words.skip("some")) {
            return Optional.of(Amount.SOME);
        }
        if (words.skip("no")) {
            return Optional.of(Amount.NONE);
        }
        if (words.takeAs(AMOUNT, "exactly") || words.skip("only") || words.skip("just")) {
            return Optional.of(Amount.exactly(words.need(number())));
        }
        if (words.takeAs(AMOUNT, "at least")) {
            return Optional.of(Amount.atLeast(words.need(number())));
        }
        if (words.takeAs(AMOUNT, "at most")) {
            return Optional.of(Amount.atMost(words.need(number())));
        }
        if (words.skip("more than")) {
            return Optional.of(Amount.atLeast(words.need(number()) + 1));
        }
        if (words.skip("fewer than")) {
            return Optional.of(Amount.atMost(words.need(number()) - 1));
        }
        return number(AMOUNT)
                .map(count -> words.skip("or more")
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

    /**
     * A description that may end a statement. If a verb follows it, as in "… red or a blue or green shape is …", the
     * next statement began at the last "or a".
     */
    Optional<Description> object() {
        return sort().map(first -> {
            Description whole = first;
            int end = words.mark();
            Description beforeNextStatement = first;
            int nextStatement = end;
            while (words.skip("or")) {
                if (words.nextIs("a") || words.nextIs("shapes read")) {
                    beforeNextStatement = whole;
                    nextStatement = end;
                }
                Optional<Description> more = sort();
                if (more.isEmpty()) {
                    break;
                }
                whole = whole.or(more.get());
                end = words.mark();
            }
            words.backTo(end);
            if (VERBS.stream().noneMatch(words::nextIs)) {
                return whole;
            }
            words.backTo(nextStatement);
            return beforeNextStatement;
        });
    }

    /** Whether what is next has a verb of its own, unlike the end of "there is a red and a blue". */
    boolean verbIsAhead() {
        return VERBS.contains(words.firstOf(VERBS, List.of("and", "but", "then", ")")));
    }

    private Optional<Description> sort() {
        int mark = words.mark();
        words.skip("a");
        Optional<Description> colour = Colour.ALL.stream()
                .filter(one -> words.takeAs("a colour", one.label()))
                .findFirst()
                .map(this::withOtherColours);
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

    /** In "a red or blue star" both colours are the star's, unlike in "a red or a blue star". */
    private Description withOtherColours(Colour first) {
        return Colour.ALL.stream()
                .filter(next -> words.skip("or " + next.label()))
                .findFirst()
                .map(next -> Description.of(first).or(withOtherColours(next)))
                .orElse(Description.of(first));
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
        return number("a number up to " + LARGEST);
    }

    private Optional<Integer> number(String family) {
        for (int number = 0; number <= LARGEST; number++) {
            if (words.takeAs(family, String.valueOf(number))) {
                return Optional.of(number);
            }
        }
        return Optional.empty();
    }
}
