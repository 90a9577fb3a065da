<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.winnow</groupId>
    <artifactId>winnow</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>translator</artifactId>
  <name>Winnow translator</name>
  <description>Bytecode to C, and C to an executable.</description>

  <dependencies>
    <dependency>
      <groupId>dev.winnow</groupId>
      <artifactId>cull-optimizer</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.winnow</groupId>
      <artifactId>runtime</artifactId>
    </dependency>
    <dependency>
      <!-- Input for the end-to-end tests. -->
      <groupId>com.codenameone</groupId>
      <artifactId>codenameone-core</artifactId>
      <version>${codenameone.version}</version>
      <scope>test</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>dev.winnow</groupId>
      <artifactId>test-tools</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- These tests are the longest part of CI, and much of each runs on one core. -->
          <forkCount>2</forkCount>
          <systemPropertyVariables>
            <winnow.fork>${surefire.forkNumber}</winnow.fork>
          </systemPropertyVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
