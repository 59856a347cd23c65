<?xml version="1.0" encoding="UTF-8"?>
<!-- Makes Quarkus index this jar. -->
<beans xmlns="https://jakarta.ee/xml/ns/jakartaee" bean-discovery-mode="annotated"/>
