package dev.casewright.gateway.daily;

import com.fasterxml.jackson.databind.node.TextNode;
import dev.casewright.gateway.access.Caller;
import dev.casewright.gateway.web.Call;
import dev.casewright.input.Field;
import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import java.time.ZoneId;
import java.util.List;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** A bad setting stops the gateway from starting. */
@Startup
@Singleton
final class DailySettings {
    private static final int MOST_ARCHIVE_DAYS = 3660;

    private final Days days;
    private final Guests guests;
    private final int archiveDays;

    DailySettings(
            @ConfigProperty(name = "casewright.daily.zone") String zone,
            @ConfigProperty(name = "casewright.daily.guests") String guests,
            @ConfigProperty(name = "casewright.daily.archive-days") String archiveDays) {
        // Only names: an offset such as UTC+2 would ignore daylight saving, and is easily given the wrong sign.
        List<String> zones = ZoneId.getAvailableZoneIds().stream().sorted().toList();
        this.days = new Days(ZoneId.of(setting("ZONE", zone).choice("time zone", zones, name -> name)));
        this.guests = setting("GUESTS", guests).choice("value", List.of(Guests.values()), Guests::label);
        this.archiveDays = (int) Call.count("CASEWRIGHT_DAILY_ARCHIVE_DAYS", archiveDays.strip(), MOST_ARCHIVE_DAYS);
    }

    Days days() {
        return days;
    }

    /** How far back an empty day fills itself when it is asked for. */
    int archiveDays() {
        return archiveDays;
    }

    /** An editor can read any answer. */
    boolean ranks(Caller caller) {
        return !caller.isEditor() && (!caller.isGuest() || guests == Guests.RANKED);
    }

    boolean admitsToday(Caller caller) {
        return !caller.isGuest() || guests != Guests.REFUSED;
    }

    private static Field setting(String name, String value) {
        return new Field("CASEWRIGHT_DAILY_" + name, TextNode.valueOf(value.strip()));
    }
}
