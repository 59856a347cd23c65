package dev.casewright.story.model;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Json;
import dev.casewright.input.Names;
import dev.casewright.logic.puzzle.Item;
import dev.casewright.logic.puzzle.Puzzle;
import dev.casewright.mystery.casefile.CaseRecord;
import dev.casewright.mystery.casefile.Layout;
import dev.casewright.mystery.casefile.Part;
import dev.casewright.mystery.casefile.Story;
import dev.casewright.story.guard.Guard;
import dev.casewright.story.guard.SlotType;
import dev.casewright.story.wording.Lexicon;
import dev.casewright.story.wording.Telling;
import dev.casewright.writing.Commission;
import dev.casewright.writing.Job;
import dev.casewright.writing.Objection;
import dev.casewright.writing.Slot;
import dev.casewright.writing.Verdict;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a model may rewrite in a case that a theme has told. It never reads the record's answer, so no prompt can hold it. */
public final class Slots {
    private static final int WORDS_A_FILE = 70;
    private static final int WORDS_A_CLUE = 40;

    private final Lexicon lexicon;
    private final Puzzle puzzle;
    private final Story story;
    private final Layout layout;
    private final Plot plot;

    private Slots(Lexicon lexicon, Story story, Layout layout, Plot plot) {
        this.plot = plot;
        this.lexicon = lexicon;
        this.story = story;
        this.layout = layout;
        puzzle = lexicon.puzzle();
    }

    public static Slots of(PuzzleRecord told) {
        CaseRecord record = CaseRecord.of(told);
        Lexicon lexicon = Telling.lexicon(told);
        return new Slots(lexicon, record.story(), record.layout(), new Drafts(told, lexicon).plot());
    }

    public List<String> ids() {
        return calls().flatMap(Function.identity()).map(Order::id).toList();
    }

    /** Why a model's whole reply can't fill this slot, if it can't. */
    public Optional<Objection> judge(String slotId, String reply) {
        Slot<String> slot = Stream.concat(commissions().stream(), Stream.of(hint()))
                .flatMap(call -> call.slots().stream())
                .filter(one -> one.id().equals(slotId))
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        "slot", "no slot " + Names.quote(slotId) + "; " + Names.advice(slotId, ids())));
        return slot.judge(reply) instanceof Verdict.Stopped<String> stopped
                ? Optional.of(stopped.objection())
                : Optional.empty();
    }

    /** In reading order, and with every clue quoted, which a model is not always trusted with. */
    List<Order> ordersForAnEditor() {
        return Stream.of(framing(), layout.files().stream().flatMap(entry -> file(entry, true)), confrontations())
                .flatMap(Function.identity())
                .toList();
    }

    List<Commission<String>> commissions() {
        Guard guard = new Guard(lexicon, story);
        return calls().map(orders -> orders.map(order -> order.slot(guard)).toList())
                .filter(slots -> !slots.isEmpty())
                .map(slots -> new Commission<>(Job.STORY, Instructions.STORY, context(), slots))
                .toList();
    }

    /**
     * The open files go in two calls. A case has no spare clue, so neither call is shown enough to solve it. What a staged
     * case withholds has a call of its own, so that it can't colour what is open.
     */
    private Stream<Stream<Order>> calls() {
        List<Layout.Entry> open =
                layout.files().stream().filter(file -> file.stage() == 0).toList();
        List<Layout.Entry> withheld =
                layout.files().stream().filter(file -> file.stage() > 0).toList();
        int half = open.size() / 2;
        return Stream.of(
                framing(),
                files(open.subList(0, half)),
                files(open.subList(half, open.size())),
                Stream.concat(files(withheld), confrontations()));
    }

    /** The same for every hint of a case, so the model's words can't tell a red herring from a helpful one. */
    Commission<String> hint() {
        ObjectNode context = Json.object().put("title", story.title());
        story.characters().stream()
                .filter(person -> person.role() == Part.POLICE)
                .forEach(person -> context.put("you", person.name() + ". " + person.sketch()));
        Order order = new Order(SlotIds.HINT, SlotType.HINT, 35, "What you say as you give the hint.")
                .marker("hint", "The hint itself.");
        return new Commission<>(Job.HINT, Instructions.HINT, context, List.of(order.slot(new Guard(lexicon, story))));
    }

    private ObjectNode context() {
        ObjectNode context = Json.object().put("setting", plot.opening());
        ArrayNode people = context.putArray("people");
        story.characters()
                .forEach(person -> people.addObject()
                        .put("name", person.name())
                        .put(
                                "part",
                                person.role() == Part.POLICE
                                        ? "detective"
                                        : person.role().label())
                        .put("notes", person.sketch()));
        ArrayNode reserved = context.putArray("reserved");
        IntStream.range(0, puzzle.categories().size())
                .mapToObj(puzzle::itemsOf)
                .flatMap(items -> items.stream().map(puzzle::nameOf).sorted())
                .forEach(reserved::add);
        return context;
    }

    private Stream<Order> framing() {

        Item mark = Objects.requireNonNull(puzzle.culprit(), "a case has a culprit item");
        Stream<Order> whole = Stream.of(
                new Order(SlotIds.TITLE, SlotType.TITLE, 8, "The title of the mystery."),
                new Order(
                                SlotIds.PLOT,
                                SlotType.PLOT,
                                170,
                                "Two paragraphs: why these people are there, then the death. Keep the facts of the setting and of the death, and end with the marker.")
                        .with("death", plot.death())
                        .mayName(mark, puzzle.nameOf(mark))
                        .marker("mark", plot.mark()),
                new Order(
                                SlotIds.DENOUEMENT,
                                SlotType.DENOUEMENT,
                                130,
                                "The last scene. The detective gathers everyone, the proof follows as paragraphs of its own, and the killer is taken away. Here alone you may speak of guilt.")
                        .marker(
                                "proof",
                                "The detective's whole argument, which ends by naming the killer and the motive.")
                        .marker(
                                "culprit",
                                "The killer's name. Use it inside sentences, after the proof, as often as you like, and never a pronoun for it."));
        return Stream.concat(whole, story.characters().stream().map(this::sketch));
    }

    private Order sketch(Story.Person person) {
        Order order = new Order(
                        SlotIds.sketch(person),
                        SlotType.SKETCH,
                        25,
                        "One line on this person for the cast list, true to the notes on them.")
                .with("person", person.name());
        suspects()
                .filter(suspect -> lexicon.who(suspect).equals(person.name()))
                .forEach(suspect -> order.by(suspect, person.name()));
        return order;
    }

    private Stream<Order> files(List<Layout.Entry> entries) {
        boolean showsEveryClue = entries.stream()
                        .flatMap(entry -> entry.clues().stream())
                        .distinct()
                        .count()
                == puzzle.clues().size();
        return entries.stream().flatMap(entry -> file(entry, !showsEveryClue));
    }

    private Stream<Order> file(Layout.Entry entry, boolean quoteClues) {
        Story.CaseFile file = story.files().get(layout.files().indexOf(entry));
        Order title = new Order(
                SlotIds.fileTitle(file),
                SlotType.FILE_TITLE,
                9,
                "A heading for file " + file.id() + " that says what it is and whose.");
        Order text = new Order(
                        SlotIds.file(file),
                        SlotType.FILE,
                        WORDS_A_FILE + WORDS_A_CLUE * file.clues().size(),
                        "The text of file " + file.id()
                                + ", in its author's own voice, reading like a real one of its kind.")
                .with("kind", file.kind().label())
                .with("now headed", file.title())
                .with("author", file.author())
                .with("to", file.recipient())
                .with("date", file.date())
                .with(
                        "when",
                        entry.author().part() == Part.VICTIM
                                ? "Written before the night, by someone who doesn't know what is coming."
                                : null);
        for (Story.Span span : file.clues()) {
            text.marker(
                    span.id(),
                    quoteClues ? file.text().substring(span.start(), span.end()) : "A fact about the suspects.");
        }
        entry.clues().forEach(clue -> text.tolerating(puzzle.clues().get(clue).mentions()));
        if (entry.author().part() == Part.SUSPECT) {
            Item author = new Item(CaseRecord.SUSPECTS, entry.author().index());
            title.by(author, file.author());
            text.by(author, file.author());
        }
        return Stream.of(title, text);
    }

    private Stream<Order> confrontations() {
        if (!lexicon.isStaged()) {
            return Stream.empty();
        }
        Order nearMiss = new Order(
                        SlotIds.NEAR_MISS,
                        SlotType.NEAR_MISS,
                        45,
                        "After the game, tell the player (\"you\") how near a wrong guess at a secret came. Each marker goes inside a sentence.")
                .marker("suspect", "The name of the suspect who was confronted.")
                .marker("guess", "The secret that was put to them, in a word.")
                .marker("secret", "Their true secret, in a word.")
                .marker("shared", "A noun phrase: the ways in which the two are alike.")
                .marker("different", "A noun phrase: the ways in which they differ.");
        Stream<Order> confessions = puzzle.itemsOf(CaseRecord.SECRETS).stream()
                .sorted(Comparator.comparing(puzzle::nameOf))
                .map(secret -> new Order(
                                SlotIds.confession(puzzle, secret),
                                SlotType.CONFESSION,
                                55,
                                "The spoken words, with no quotation marks, of whoever holds this secret, owning up to it and not to the killing. It must fit any suspect.")
                        .mayName(secret, puzzle.nameOf(secret))
                        .marker("admission", admission(lexicon, secret)));
        return Stream.of(suspects().flatMap(this::reactions), confessions, Stream.of(nearMiss))
                .flatMap(Function.identity());
    }

    private Stream<Order> reactions(Item suspect) {
        String name = lexicon.who(suspect);
        return Stream.of(
                new Order(
                                SlotIds.refusal(puzzle, suspect),
                                SlotType.REFUSAL,
                                35,
                                "The spoken words, with no quotation marks, with which this suspect rebuffs any wrong confrontation. They tell nothing, not even how near it came.")
                        .by(suspect, name),
                new Order(
                                SlotIds.recognition(puzzle, suspect),
                                SlotType.RECOGNITION,
                                50,
                                "Narration. The player (\"you\") shows this suspect the proof of their secret, and they know it. It must fit any secret.")
                        .by(suspect, name)
                        .marker("leverage", "A noun phrase for the thing that is shown, to go inside a sentence."));
    }

    private Stream<Item> suspects() {
        return puzzle.itemsOf(CaseRecord.SUSPECTS).stream();
    }

    static String admission(Lexicon lexicon, Item secret) {
        return "Yes, I " + lexicon.does(secret) + ".";
    }
}
