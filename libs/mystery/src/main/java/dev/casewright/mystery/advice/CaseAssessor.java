package dev.casewright.mystery.advice;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.kinds.Assessor;
import dev.casewright.mystery.casefile.CaseRecord;
import java.util.OptionalInt;
import java.util.SortedMap;

/** Measures a board against the proof, and finds what would help its player most. */
public final class CaseAssessor implements Assessor {
    /** The first step of the proof, bookkeeping aside, that the player's right claims don't yet cover. */
    public static OptionalInt stepAt(JsonNode position) {
        return new Assessment(Position.read(position)).firstStepLeft();
    }

    @Override
    public String kind() {
        return CaseRecord.KIND;
    }

    @Override
    public SortedMap<String, Double> measure(JsonNode position) {
        return new Assessment(Position.read(position)).metrics();
    }

    @Override
    public JsonNode mislead(JsonNode position) {
        return new Assessment(Position.read(position)).redHerring().toJson();
    }

    @Override
    public JsonNode advise(JsonNode position) {
        return new Assessment(Position.read(position)).advice().toJson();
    }

    @Override
    public Counsel counsel(JsonNode position, boolean misleading) {
        Assessment proved = new Assessment(Position.read(position));
        return new Counsel(proved.metrics(), (misleading ? proved.redHerring() : proved.advice()).toJson());
    }
}
