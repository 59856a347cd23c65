<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.casewright</groupId>
    <artifactId>casewright</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>casewright-hinting</artifactId>
  <description>Metrics over time, trends, and the rules that offer hints.</description>

  <dependencies>
    <dependency>
      <groupId>dev.casewright</groupId>
      <artifactId>casewright-input</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.casewright</groupId>
      <artifactId>casewright-mystery</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.casewright</groupId>
      <artifactId>casewright-story</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.casewright</groupId>
      <artifactId>casewright-shapes</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.casewright</groupId>
      <artifactId>casewright-wordlists</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
