package dev.casewright.shapes.rule;

import dev.casewright.shapes.row.Row;
import dev.casewright.shapes.rule.Relation.Pair;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Reads one statement. Its first words say which shapes, or which pairs of them, it is about. */
final class Statements {
    private final Words words;
    private final Phrases phrases;
    private final Predicates predicates;
    private boolean listing;

    Statements(Words words) {
        this.words = words;
        this.phrases = new Phrases(words);
        this.predicates = new Predicates(words, phrases);
    }

    Formula read() {
        boolean continuesList = listing;
        listing = false;
        if (words.take("there is", "row has", "row contains", "it has", "has")) {
            return thereIs();
        }
        if (words.take("every", "all of", "all")) {
            return every();
        }
        Optional<Integer> position = phrases.position();
        if (position.isPresent()) {
            return at(position.get());
        }
        if (words.skip("starts with") || words.skip("row starts with") || words.skip("it starts with")) {
            return Facts.is(0, words.need(phrases.object()));
        }
        if (words.skip("ends with") || words.skip("row ends with") || words.skip("it ends with")) {
            return Facts.is(Row.LENGTH - 1, words.need(phrases.object()));
        }
        if (words.take("the ends")) {
            return both(0, Row.LENGTH - 1);
        }
        if (words.take("neighbours")) {
            return relation().holdsForAll(Relation.NEIGHBOURS);
        }
        if (words.take("any two")) {
            return pairsOf(words.need(phrases.subject())).and(relation().not()).holdsFor(Amount.NONE, Relation.ANY_TWO);
        }
        if (words.skip("no two")) {
            return words.take("neighbours")
                    ? relation().holdsFor(Amount.NONE, Relation.NEIGHBOURS)
                    : pairsOf(words.need(phrases.subject())).and(relation()).holdsFor(Amount.NONE, Relation.ANY_TWO);
        }
        if (words.skip("shapes read")) {
            return mirrored(Attribute.SHAPE);
        }
        Optional<Attribute> attribute = phrases.attributeOtherThanShape();
        if (attribute.isPresent()) {
            return sequence(attribute.get());
        }
        Amount amount = words.need(phrases.amount());
        listing = continuesList && !phrases.verbIsAhead();
        return listing ? howMany(amount) : counted(amount);
    }

    /** After this, "and a blue" needs its own "there is", since a "not" might or might not reach it. */
    void endList() {
        listing = false;
    }

    private Formula thereIs() {
        if (words.skip("not")) {
            return (words.skip("any") ? howMany(Amount.SOME) : howMany(words.need(phrases.amount()))).not();
        }
        Optional<Amount> amount = phrases.amount();
        if (amount.isPresent()) {
            listing = true;
            return howMany(amount.get());
        }
        if (words.take("more")) {
            return compared("than", Amount.atLeast(Row.LENGTH + 1));
        }
        if (words.take("fewer")) {
            return compared("than", Amount.atMost(Row.LENGTH - 1));
        }
        words.need("as many");
        return compared("as", Amount.exactly(Row.LENGTH));
    }

    private Formula howMany(Amount amount) {
        if (words.nextIs("corners")) {
            throw words.fault(
                    words.mark(), "a row's corners aren't added up; expected such as \"shapes with 3 corners\"");
        }
        Optional<Attribute> attribute = words.take("different")
                ? Optional.of(words.need(phrases.attribute()))
                : phrases.attributeOtherThanShape();
        if (attribute.isPresent()) {
            return amount.of(eachPosition(position -> firstOfItsKind(position, attribute.get())));
        }
        Description description = words.need(phrases.object());
        return amount.of(eachPosition(position -> Facts.is(position, description)));
    }

    /** The reds and the shapes that aren't blue come to more than four just when there are more reds than blues. */
    private Formula compared(String link, Amount total) {
        Description one = words.need(phrases.subject());
        words.need(link);
        Description other = words.need(phrases.object());
        List<Formula> parts = new ArrayList<>(eachPosition(position -> Facts.is(position, one)));
        parts.addAll(eachPosition(position -> Facts.is(position, other).not()));
        return total.of(parts);
    }

    private Formula every() {
        if (words.take("neighbours")) {
            return relation().holdsForAll(Relation.NEIGHBOURS);
        }
        words.skip("four");
        Optional<Attribute> attribute = phrases.attributeOtherThanShape();
        if (attribute.isPresent()) {
            words.need("are");
            return allAlike(attribute.get());
        }
        Description subject =
                words.nextIs("is") || words.nextIs("has") ? Description.ANY : words.need(phrases.subject());
        Relation pairs = pairsOf(subject);
        int verb = words.mark();
        Optional<Relation> relation = predicates.ofTwo();
        if (relation.isPresent()) {
            refuseDenial(verb);
            return pairs.and(relation.get().not()).holdsFor(Amount.NONE, Relation.ANY_TWO);
        }
        IntFunction<Formula> said = predicates.ofOne();
        return Amount.NONE.of(eachPosition(
                position -> Facts.is(position, subject).and(said.apply(position).not())));
    }

    /** "All shapes are not the same colour" means two things to different people. */
    private void refuseDenial(int verb) {
        int end = words.mark();
        words.backTo(verb);
        if (words.nextIs("are not") || words.nextIs("do not")) {
            throw words.fault(verb, "this can be read two ways; expected \"not all shapes …\" or \"no two shapes …\"");
        }
        words.backTo(end);
    }

    private Formula at(int position) {
        return words.take("and")
                ? both(position, words.need(phrases.position()))
                : predicates.ofOne().apply(position);
    }

    private Formula both(int one, int other) {
        Optional<Relation> relation = predicates.ofTwo();
        if (relation.isPresent()) {
            return relation.get().between(one, other);
        }
        IntFunction<Formula> said = predicates.ofOne();
        return said.apply(one).and(said.apply(other));
    }

    private Formula sequence(Attribute attribute) {
        if (attribute == Attribute.CORNERS) {
            boolean always = words.take("always");
            if (always || words.take("never")) {
                Relation rise = Facts::fewerCorners;
                boolean rises = words.take("rise", "go up", "increase");
                if (!rises) {
                    words.need("fall", "go down", "decrease");
                }
                Relation step = rises ? rise : rise.reversed();
                return (always ? step : step.not()).holdsForAll(Relation.NEIGHBOURS);
            }
        }
        if (words.skip("are all")) {
            return allAlike(attribute);
        }
        words.need("read");
        return mirrored(attribute);
    }

    private Formula allAlike(Attribute attribute) {
        Relation same = attribute::same;
        if (words.take("different")) {
            return same.holdsFor(Amount.NONE, Relation.ANY_TWO);
        }
        words.need("the same", "equal");
        return same.holdsForAll(Relation.NEIGHBOURS);
    }

    private Formula mirrored(Attribute attribute) {
        words.need("the same backwards");
        Relation same = attribute::same;
        return same.holdsForAll(Relation.MIRRORED);
    }

    private Formula counted(Amount amount) {
        if (words.take("pairs")) {
            List<Pair> pairs = words.take("of neighbours") ? Relation.NEIGHBOURS : Relation.ANY_TWO;
            words.skip("of shapes");
            return relation().holdsFor(amount, pairs);
        }
        // "Two neighbours" might be one pair or two, so other amounts must say "pairs of neighbours".
        if ((amount.equals(Amount.NONE) || amount.equals(Amount.SOME)) && words.take("neighbours")) {
            return relation().holdsFor(amount, Relation.NEIGHBOURS);
        }
        words.skip("of");
        Description subject = words.need(phrases.subject());
        int verb = words.mark();
        if (predicates.ofTwo().isPresent()) {
            throw words.fault(
                    verb,
                    "this can be read two ways; expected to count pairs, as in \"at least 1 pair has the same colour\"");
        }
        IntFunction<Formula> said = predicates.ofOne();
        return amount.of(eachPosition(position -> Facts.is(position, subject).and(said.apply(position))));
    }

    /** Which pairs are meant: both fit the description, and they are alike if "of the same …" follows. */
    private Relation pairsOf(Description subject) {
        Relation fit = (one, other) -> Facts.is(one, subject).and(Facts.is(other, subject));
        if (!words.take("of the same", "of one")) {
            return fit;
        }
        Relation alike = fit.and(predicates.sameAttribute());
        int verb = words.mark();
        if (predicates.ofTwo().isEmpty()) {
            throw words.slip();
        }
        words.backTo(verb);
        return alike;
    }

    private Relation relation() {
        return words.need(predicates.ofTwo());
    }

    private static Formula firstOfItsKind(int position, Attribute attribute) {
        return Amount.NONE.of(IntStream.range(0, position)
                .mapToObj(earlier -> attribute.same(earlier, position))
                .toList());
    }

    private static List<Formula> eachPosition(IntFunction<Formula> formula) {
        return List.of(formula.apply(0), formula.apply(1), formula.apply(2), formula.apply(3));
    }
}
