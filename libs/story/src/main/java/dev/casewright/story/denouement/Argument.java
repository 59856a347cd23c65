package dev.casewright.story.denouement;

import dev.casewright.logic.proof.Step;
import dev.casewright.logic.puzzle.Attribute;
import dev.casewright.logic.puzzle.Clue;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Mark;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.logic.puzzle.Statement;
import dev.casewright.mystery.casefile.CaseRecord;
import dev.casewright.story.text.Prose;
import dev.casewright.story.wording.ClueWriter;
import dev.casewright.story.wording.Lexicon;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Words the beats of a denouement one after another, leaving out what the listener has only just heard. */
final class Argument {
    private static final int MOST_GROUNDS = 3;
    private static final int MOST_LINKS = 3;

    private final Lexicon lexicon;
    private final Puzzle puzzle;
    private final Sources sources;
    private final Voice voice;
    private final Clauses clauses;
    private List<Mark> justSaid = List.of();
    private List<Integer> justCited = List.of();

    Argument(Lexicon lexicon, Sources sources, Voice voice) {
        this.lexicon = lexicon;
        this.sources = sources;
        this.voice = voice;
        puzzle = lexicon.puzzle();
        clauses = new Clauses(lexicon);
    }

    String tell(Beat beat) {
        Step step = beat.step();
        String text = switch (step.technique()) {
            case READ_OFF, NO_FIT -> fromClue(beat);
            case LAST_OPEN -> byElimination(beat);
            case LOCKED_SET -> lockedSet(beat);
            case SUPPOSE, NESTED_GUESS -> supposition(beat);
            case NO_COMMON_ITEM -> noCommonItem(beat);
            case SHARE_MARKS, CLEAR_LINES -> inference(beat);
        };
        justSaid = beat.finds();
        justCited = step.chain().isEmpty() ? step.clues() : List.of();
        return text;
    }

    /** Stands for a stretch too long to tell, of which {@code later} still needs something. */
    String passOver(List<Beat> beats, List<Beat> later) {
        List<Integer> clues =
                beats.stream().flatMap(beat -> beat.step().clues().stream()).toList();
        List<Mark> matches = beats.stream()
                .flatMap(beat -> beat.finds().stream())
                .filter(mark -> mark.together()
                        && later.stream().anyMatch(beat -> beat.grounds().contains(mark)))
                .toList();
        justSaid = matches;
        justCited = List.of();
        return (clues.isEmpty() ? voice.say("passOverGrid") : voice.say("passOver", "sources", sources.all(clues)))
                + (matches.isEmpty() ? "" : " " + voice.say("upshot", "thatFound", clauses.afterThat(matches)));
    }

    private String fromClue(Beat beat) {
        int position = beat.step().clues().get(0);
        Clue clue = puzzle.clues().get(position);
        if (justCited.equals(List.of(position))) {
            return grounds(beat) + voice.say("sameClue", "thatFound", clauses.afterThat(beat.finds()));
        }
        String cited = sources.cite(position);
        if (lexicon.statementAt(position).isPresent()) {
            return cited + " " + grounds(beat)
                    + onOath(beat, lexicon.statementAt(position).orElseThrow());
        }
        boolean outright = clue instanceof Clue.Is || clue instanceof Clue.Not || clue instanceof Clue.None;
        if (outright && beat.grounds().isEmpty()) {
            return cited;
        }
        if (!lexicon.attributesIn(List.of(clue)).isEmpty()) {
            return cited + " " + grounds(beat) + byTheList(beat, clue);
        }
        return cited + " " + inference(beat);
    }

    private String onOath(Beat beat, Statement oath) {
        Item sign = Objects.requireNonNull(puzzle.culprit());
        Mark guilt = new Mark(oath.speaker(), sign, true);
        Mark claim = ClueWriter.cellOf(oath);
        String occasion;
        if (beat.finds().equals(List.of(guilt))) {
            occasion = "falseOath";
        } else if (beat.finds().equals(List.of(guilt.opposite()))) {
            occasion = "trueOath";
        } else if (beat.grounds().contains(guilt)) {
            occasion = "killersOath";
        } else if (beat.finds().equals(List.of(claim))
                && beat.grounds().stream().anyMatch(mark -> excludes(mark, guilt))) {
            occasion = "innocentsOath";
        } else {
            occasion = "eitherWay";
        }
        return voice.say(occasion, "who", lexicon.who(oath.speaker()), "found", clauses.of(beat.finds()));
    }

    /** By denying it, or by taking its place in a line. */
    private static boolean excludes(Mark mark, Mark match) {
        return mark.equals(match.opposite())
                || (mark.together()
                        && mark.a().category() == match.a().category()
                        && mark.b().category() == match.b().category()
                        && mark.a().equals(match.a()) != mark.b().equals(match.b()));
    }

    private String byTheList(Beat beat, Clue clue) {
        Attribute attribute = lexicon.attributesIn(List.of(clue)).get(0);
        List<String> column = puzzle.column(attribute);
        // An author may compare two descriptions of one person, who then needs no second item.
        boolean unmatched = !lexicon.diction().isAuthors()
                && clue instanceof Clue.AttrEq
                && beat.finds().stream()
                        .allMatch(mark -> !mark.together()
                                && Stream.of(mark.a(), mark.b())
                                        .anyMatch(item -> item.category() == attribute.category()
                                                && Collections.frequency(column, column.get(item.index())) == 1));
        return voice.say(
                unmatched ? "unmatched" : "list",
                "term",
                lexicon.axis(attribute).term(),
                "list",
                lexicon.listOf(attribute.category()),
                "holder",
                lexicon.diction().isAuthors() ? "entry" : "secret",
                "found",
                clauses.of(beat.finds()),
                "thatFound",
                clauses.afterThat(beat.finds()));
    }

    private String inference(Beat beat) {
        return grounds(beat)
                + voice.say("so", "found", clauses.of(beat.finds()), "thatFound", clauses.afterThat(beat.finds()));
    }

    /** A sentence and a space, or nothing. */
    private String grounds(Beat beat) {
        List<Mark> older =
                beat.grounds().stream().filter(mark -> !justSaid.contains(mark)).toList();
        if (older.isEmpty()) {
            return "";
        }
        return (older.size() > 2 * MOST_GROUNDS || clauses.each(older).size() > MOST_GROUNDS
                        ? voice.say("muchKnown")
                        : voice.say("known", "thatKnown", clauses.afterThat(older)))
                + " ";
    }

    private String byElimination(Beat beat) {
        Mark match = beat.finds().get(0);
        boolean amongPeople =
                beat.step().given().stream().allMatch(mark -> mark.b().equals(match.b()));
        if (!amongPeople) {
            String noun = lexicon.vocabulary(match.b().category()).noun();
            return voice.say("lastItem", "who", lexicon.who(match.a()), "noun", noun, "what", lexicon.does(match.b()));
        }
        return voice.say(
                match.a().category() == CaseRecord.SUSPECTS ? "lastSuspect" : "lastPerson",
                "who",
                lexicon.who(match.a()),
                "what",
                lexicon.does(match.b()));
    }

    private String noCommonItem(Beat beat) {
        Mark found = beat.finds().get(0);
        Set<Integer> third = beat.step().given().stream()
                .flatMap(mark -> Stream.of(mark.a().category(), mark.b().category()))
                .filter(category -> category != found.a().category()
                        && category != found.b().category())
                .collect(Collectors.toSet());
        if (third.size() != 1 || beat.finds().size() > 1) {
            return inference(beat);
        }
        int category = third.iterator().next();
        return voice.say(
                "nothingInCommon",
                "noun",
                category == CaseRecord.SUSPECTS
                        ? "name"
                        : lexicon.vocabulary(category).noun(),
                "one",
                lexicon.who(found.a()),
                "other",
                lexicon.who(found.b()));
    }

    /** The given marks shut a few items out of all but as many partners. */
    private String lockedSet(Beat beat) {
        List<Mark> given = beat.step().given();
        List<Item> few = given.stream().map(Mark::a).distinct().toList();
        List<Item> partners = puzzle.itemsOf(given.get(0).b().category()).stream()
                .filter(item -> given.stream().noneMatch(mark -> mark.b().equals(item)))
                .toList();
        return voice.say(
                "lockedSet",
                "few",
                Prose.series(few.stream().map(lexicon::who).toList()),
                "deeds",
                Prose.series(IntStream.range(0, partners.size())
                        .mapToObj(i -> (i == 0 ? "one " : "another ") + lexicon.does(partners.get(i)))
                        .toList()),
                "found",
                clauses.of(beat.finds()));
    }

    private String supposition(Beat beat) {
        Step step = beat.step();
        Mark supposed = step.concludes().get(0).opposite();
        List<String> sentences = new ArrayList<>(List.of(voice.say("suppose", "what", lexicon.clause(supposed))));
        List<Step> links =
                step.chain().stream().filter(link -> !link.clues().isEmpty()).toList();
        if (links.size() <= MOST_LINKS) {
            for (Step link : links) {
                sentences.add(sources.cite(link.clues().get(0)));
                sentences.add(voice.say("wouldFollow", "thatFound", clauses.afterThat(usedOf(link, step))));
            }
        } else {
            sentences.add(voice.say("followThrough", "sources", sources.all(step.clues())));
        }
        sentences.add(clash(step, supposed)
                .map(mark -> voice.say(
                        step.given().contains(mark.opposite()) ? "againstKnown" : "againstItself",
                        "one",
                        lexicon.clause(mark),
                        "other",
                        lexicon.clause(mark.opposite())))
                .orElseGet(() -> voice.say("deadEnd")));
        sentences.add(voice.say("afterAll", "found", clauses.of(beat.finds())));
        return String.join(" ", sentences);
    }

    /** What the rest of the chain takes from one of its links. */
    private static List<Mark> usedOf(Step link, Step supposition) {
        List<Mark> used = link.concludes().stream()
                .filter(mark -> supposition.chain().stream()
                        .anyMatch(later -> later.given().contains(mark)
                                || later.concludes().contains(mark.opposite())))
                .toList();
        return used.isEmpty() ? link.concludes() : used;
    }

    /** The mark at the end of the chain whose opposite is known, or was supposed, or has followed. */
    private static Optional<Mark> clash(Step step, Mark supposed) {
        Set<Mark> held = new HashSet<>(step.given());
        held.add(supposed);
        step.chain().forEach(link -> held.addAll(link.concludes()));
        return step.chain().stream()
                .skip(Math.max(0, step.chain().size() - 1))
                .flatMap(last -> last.concludes().stream())
                .filter(mark -> held.contains(mark.opposite()))
                .findFirst();
    }
}
