package dev.casewright.logic.puzzle;

import java.util.ArrayList;
import java.util.List;

/** A statement about the solution. In the ordering clues, {@code in} is the position of an ordered category. */
public sealed interface Clue {
    Op op();

    /** The items that it names, in order, with repeats. */
    List<Item> mentions();

    /** A clue about two rows. */
    sealed interface Relation extends Clue {
        Item a();

        Item b();

        @Override
        default List<Item> mentions() {
            return List.of(a(), b());
        }
    }

    /** A clue about two rows' places in an ordered category. */
    sealed interface Ordering extends Relation {
        int in();
    }

    /** A clue made of other clues. */
    sealed interface Compound extends Clue {
        List<Clue> parts();

        @Override
        default List<Item> mentions() {
            List<Item> all = new ArrayList<>();
            parts().forEach(part -> all.addAll(part.mentions()));
            return all;
        }
    }

    /** The two are in one row. */
    record Is(Item a, Item b) implements Relation {

        @Override
        public Op op() {
            return Op.IS;
        }
    }

    /** The two are in different rows. */
    record Not(Item a, Item b) implements Relation {

        @Override
        public Op op() {
            return Op.NOT;
        }
    }

    /** The two rows have the same value of the attribute. */
    record AttrEq(Item a, Item b, Attribute attr) implements Relation {

        @Override
        public Op op() {
            return Op.ATTR_EQ;
        }
    }

    /** The two rows have different values of the attribute. */
    record AttrNe(Item a, Item b, Attribute attr) implements Relation {

        @Override
        public Op op() {
            return Op.ATTR_NE;
        }
    }

    /** The row of {@code a} has this value of the attribute. */
    record Has(Item a, Attribute attr, String value) implements Clue {
        @Override
        public List<Item> mentions() {
            return List.of(a);
        }

        @Override
        public Op op() {
            return Op.HAS;
        }
    }

    /** The row of {@code a} has a lower value than that of {@code b}. */
    record Before(Item a, Item b, int in) implements Ordering {

        @Override
        public Op op() {
            return Op.BEFORE;
        }
    }

    /** The value of {@code b} minus that of {@code a} is {@code by}. */
    record Offset(Item a, Item b, int in, int by) implements Ordering {

        @Override
        public Op op() {
            return Op.OFFSET;
        }
    }

    /** The values differ by {@code by}, either way. */
    record Apart(Item a, Item b, int in, int by) implements Ordering {

        @Override
        public Op op() {
            return Op.APART;
        }
    }

    /** No two are in one row. */
    record Distinct(List<Item> items) implements Clue {
        public Distinct {
            items = List.copyOf(items);
        }

        @Override
        public List<Item> mentions() {
            return items;
        }

        @Override
        public Op op() {
            return Op.DISTINCT;
        }
    }

    /** The two {@code items} are in different rows, and one goes with each of the two in {@code with}. */
    record Pairs(List<Item> items, List<Item> with) implements Clue {
        public Pairs {
            items = List.copyOf(items);
            with = List.copyOf(with);
        }

        @Override
        public List<Item> mentions() {
            return List.of(items.get(0), items.get(1), with.get(0), with.get(1));
        }

        @Override
        public Op op() {
            return Op.PAIRS;
        }
    }

    /** At least one part holds. */
    record Either(List<Clue> parts) implements Compound {
        public Either {
            parts = List.copyOf(parts);
        }

        @Override
        public Op op() {
            return Op.EITHER;
        }
    }

    /** Exactly one part holds. */
    record ExactlyOne(List<Clue> parts) implements Compound {
        public ExactlyOne {
            parts = List.copyOf(parts);
        }

        @Override
        public Op op() {
            return Op.EXACTLY_ONE;
        }
    }

    /** Every part holds. */
    record All(List<Clue> parts) implements Compound {
        public All {
            parts = List.copyOf(parts);
        }

        @Override
        public Op op() {
            return Op.ALL;
        }
    }

    /** No part holds. */
    record None(List<Clue> parts) implements Compound {
        public None {
            parts = List.copyOf(parts);
        }

        @Override
        public Op op() {
            return Op.NONE;
        }
    }

    /** The condition is false or the consequence is true. */
    record IfThen(Clue condition, Clue consequence) implements Compound {
        @Override
        public List<Clue> parts() {
            return List.of(condition, consequence);
        }

        @Override
        public Op op() {
            return Op.IF_THEN;
        }
    }
}
