import { useErrorBoundary } from "preact/hooks";
import { RunPlayScreen } from "../features/arcade/RunPlayScreen";
import { Restore } from "../features/backup/Restore";
import { DailyScreen } from "../features/daily/DailyScreen";
import { GamesScreen } from "../features/games/GamesScreen";
import { HomeScreen } from "../features/home/HomeScreen";
import { ImportScreen } from "../features/import/ImportScreen";
import { KeyHelp } from "../features/keys/KeyHelp";
import { FamilyScreen } from "../features/learn/FamilyScreen";
import { LearnScreen } from "../features/learn/LearnScreen";
import { LessonScreen } from "../features/learn/LessonScreen";
import { WholePuzzleScreen } from "../features/learn/WholePuzzleScreen";
import { PathScreen } from "../features/path/PathScreen";
import { StagePlayScreen } from "../features/path/StagePlayScreen";
import { StageScreen } from "../features/path/StageScreen";
import { PickerScreen } from "../features/picker/PickerScreen";
import { PlayScreen } from "../features/play/PlayScreen";
import { PrizesScreen } from "../features/prizes/PrizesScreen";
import { ReviewScreen } from "../features/review/ReviewScreen";
import { RunScreen } from "../features/run/RunScreen";
import { SharedScreen } from "../features/share/SharedScreen";
import { SheetsScreen } from "../features/sheets/SheetsScreen";
import { Tutorial } from "../features/tutorial/Tutorial";
import { VariantsScreen } from "../features/variants/VariantsScreen";
import { messageOf } from "../model/problem";
import { type Visit, visit } from "../routing/router";
import { Announcer } from "../ui/announcer";
import { Notices } from "../ui/notices";
import { ProblemScreen } from "../ui/ProblemScreen";

function Screen({ route, intent }: Omit<Visit, "number">) {
  const [error] = useErrorBoundary();
  if (error) return <ProblemScreen message={messageOf(error)} retry />;
  switch (route.screen) {
    case "home":
      return <HomeScreen />;
    case "picker":
      return <PickerScreen game={route.game} />;
    case "variants":
      return <VariantsScreen />;
    case "path":
      return <PathScreen />;
    case "stage":
      return <StageScreen stage={route.stage} />;
    case "play":
      if (route.source.stage) return <StagePlayScreen route={route} intent={intent} />;
      return route.source.run ? (
        <RunPlayScreen route={route} intent={intent} />
      ) : (
        <PlayScreen route={route} intent={intent} />
      );
    case "shared":
      return <SharedScreen text={route.text} />;
    case "review":
      return <ReviewScreen shelf={route.shelf} move={route.move} intent={intent} />;
    case "run":
      return <RunScreen />;
    case "prizes":
      return <PrizesScreen />;
    case "games":
      return <GamesScreen />;
    case "daily":
      return <DailyScreen day={route.day} />;
    case "sheets":
      return <SheetsScreen search={route.search} />;
    case "import":
      return <ImportScreen />;
    case "learn":
      return <LearnScreen />;
    case "family":
      return <FamilyScreen family={route.family} />;
    case "lesson":
      return <LessonScreen technique={route.technique} practice={route.practice} />;
    case "whole-puzzle":
      return <WholePuzzleScreen technique={route.technique} />;
    case "problem":
      return <ProblemScreen message={route.message} />;
  }
}

export function App() {
  const { number, ...arrival } = visit.value;
  return (
    <>
      <div class="backdrop" aria-hidden="true" />
      <Notices />
      <Screen key={number} {...arrival} />
      <KeyHelp />
      <Tutorial />
      <Restore />
      <Announcer />
    </>
  );
}
