package dev.casewright.wordplay.puzzle;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.catalog.Vocabulary;
import dev.casewright.input.Field;
import dev.casewright.input.Json;
import dev.casewright.kinds.Curator;
import dev.casewright.wordplay.selfplay.Bot;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** What editors' tools are told of crossword positions. */
public final class WordplayCurator implements Curator {
    @Override
    public String kind() {
        return WordplayRecord.KIND;
    }

    @Override
    public Vocabulary vocabulary() {
        return WordplayVocabulary.VOCABULARY;
    }

    @Override
    public List<String> grades() {
        return Stream.of(Grade.values()).map(Grade::label).toList();
    }

    @Override
    public String grade(PuzzleRecord record) {
        return record.answer().path("grade").asText();
    }

    /** The two lower grades get boards of words that a newcomer can read. */
    @Override
    public ObjectNode optionsFor(String name) {
        Grade grade = Grade.read(new Field("grade", TextNode.valueOf(name)));
        Bot bot = switch (grade) {
            case EASY -> Bot.LEVEL4_COMMON_WORD_BOT;
            case MEDIUM -> Bot.COMMON_WORD_PLUS_TWOS_BOT;
            case HARD, EXPERT -> Bot.HASTY_BOT;
        };
        return Json.object().put("bot", bot.name()).put("grade", grade.label());
    }

    @Override
    public String origin(PuzzleRecord record) {
        return WordplayRecord.originOf(record);
    }

    @Override
    public List<String> columns() {
        return List.of(Source.GAME_ID, Source.TURN, Parts.CGP);
    }

    @Override
    public String afresh(PuzzleRecord record, int count) {
        WordplayRecord puzzle = WordplayRecord.of(record);
        return PlayTable.of(
                puzzle.position(), Traits.generator(puzzle.lexicon()).top(puzzle.position(), count));
    }

    @Override
    public List<String> steps(PuzzleRecord record) {
        WordplayRecord puzzle = WordplayRecord.of(record);
        return Steps.to(puzzle.position(), Traits.generator(puzzle.lexicon()).survey(puzzle.position()));
    }

    @Override
    public OptionalInt stepAt(JsonNode position) {
        return Steps.next(position);
    }

    /** An answer that ties with the best play gives way to it, so that a position has one set of tags and stats. */
    @Override
    public PuzzleRecord admit(PuzzleRecord record) {
        PuzzleRecord sound = Audit.of(record).rebuilt();
        Map<String, JsonNode> own = new LinkedHashMap<>(sound.own());
        record.own().forEach((name, value) -> {
            if (!name.equals(Source.GAME_LEXICON)) {
                own.putIfAbsent(name, value);
            }
        });
        return new PuzzleRecord(
                sound.format(),
                sound.id(),
                sound.kind(),
                sound.seed(),
                sound.generator(),
                sound.candidate(),
                sound.options(),
                sound.tags(),
                sound.stats(),
                sound.puzzle(),
                record.layout(),
                record.story(),
                sound.answer(),
                record.telling(),
                own);
    }
}
