package dev.casewright.cli;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.input.Json;
import dev.casewright.kinds.Certifier;
import dev.casewright.kinds.Drawer;
import dev.casewright.kinds.Narrator;
import dev.casewright.kinds.Roles;
import dev.casewright.kinds.Studio;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Turns out one seed's puzzles, of any kind, by the road that the services take: draw, certify, narrate. */
class Press implements Supply {
    private final Drawer drawer;
    private final JsonNode options;
    private final String seed;
    private final boolean usesAModel;
    private final @Nullable Certifier certifier;
    private final @Nullable Narrator narrator;

    /** With no studio, a puzzle comes bare, straight from the drawer. */
    Press(String kind, JsonNode options, String seed, @Nullable Studio studio) {
        this.drawer = Roles.load(Drawer.class).of(kind);
        this.options = options;
        this.seed = seed;
        this.usesAModel = studio != null && studio.writer() != null;
        this.certifier = studio == null ? null : Roles.load(Certifier.class).of(kind);
        this.narrator = studio == null
                ? null
                : Roles.load(Narrator.class).find(kind).map(it -> it.in(studio)).orElse(null);
        if (narrator != null) {
            narrator.check(options);
        }
    }

    /** Hands the texts of the first {@code count} fair records to the reader, some at a time. */
    void run(int count, int threads, Function<PuzzleRecord, String> format, Consumer<List<String>> reader) {
        new Search<>(this, Quota.plain(count), threads, format).run(reader);
    }

    /** The first fair record, as it would be read from a file. */
    PuzzleRecord first() {
        List<String> drawn = new ArrayList<>();
        run(1, 1, Json::text, drawn::addAll);
        return Json.bind(Json.parse(drawn.get(0)), PuzzleRecord.class);
    }

    @Override
    public Offer offer(long candidate) {
        return Offer.of(drawer.drafts(options, seed, candidate));
    }

    @Override
    public Optional<String> objection(PuzzleRecord draft) {
        return certifier == null ? Optional.empty() : certifier.objection(draft);
    }

    @Override
    public PuzzleRecord finish(PuzzleRecord draft) {
        return narrator == null ? draft : narrator.narrate(draft);
    }

    @Override
    public boolean isCostly() {
        return usesAModel;
    }
}
