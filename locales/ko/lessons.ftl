## The lessons of assets/lessons.tsv

lesson-general = 궁
lesson-general-text = 파란 쪽인 초로 둡니다. 궁은 궁성 안의 선을 따라 한 칸 갑니다. 궁을 누른 뒤 빨간 마를 눌러 잡으세요.
lesson-general-2 = 궁성 변의 가운데에는 대각선이 없습니다. 닿는 기물을 잡으세요.
lesson-general-3 = 궁은 공격받는 자리로 갈 수 없는데, 병이 상을 지키고 있습니다. 다른 기물을 잡으세요.

lesson-guard = 사
lesson-guard-text = 사는 궁처럼 움직이고, 역시 궁성을 벗어나지 못합니다. 사를 움직여 마를 잡으세요.
lesson-guard-2 = 차는 궁성 밖에 있어 사로 잡을 수 없습니다. 안에 있는 기물을 잡으세요.
lesson-guard-3 = 대각선을 따라가세요. 사로 두 수 만에 상 둘을 잡으세요.

lesson-soldier = 졸과 병
lesson-soldier-text = 졸은 앞이나 옆으로 한 칸 가고, 뒤로는 못 갑니다. 옆의 기물을 잡은 뒤 앞의 기물을 잡으세요.
lesson-soldier-2 = 졸은 뒤에 있는 차를 잡을 수 없습니다. 닿는 기물을 잡으세요.
lesson-soldier-3 = 세 수 만에 기물 셋을 잡으세요.

lesson-chariot = 차
lesson-chariot-text = 가장 강한 기물로, 선을 따라 얼마든지 갑니다. 두 수 만에 빨간 기물 둘을 잡으세요.
lesson-chariot-2 = 차는 기물을 넘지 못합니다. 닿는 기물을 잡으세요.
lesson-chariot-3 = 뒤로도 갑니다. 세 수 만에 기물 셋을 잡으세요.

lesson-cannon = 포
lesson-cannon-text = 포는 움직일 때도 잡을 때도 기물 하나를 넘어야 합니다. 졸을 넘어 차를 잡으세요.
lesson-cannon-2 = 넘는 기물을 포다리라 하며, 빨간 기물이어도 됩니다. 마를 잡으세요.
lesson-cannon-3 = 두 수 만에 차를 잡으세요. 두 번 다 포다리가 필요합니다.

lesson-cannon-limits = 포끼리는 못 넘어요
lesson-cannon-limits-text = 포는 다른 포를 넘지도 잡지도 못하므로 차는 잡을 수 없습니다. 잡을 수 있는 기물을 찾으세요.
lesson-cannon-limits-2 = 포다리가 둘이지만 하나의 뒤에는 포가 있습니다. 잡을 수 있는 기물을 찾으세요.
lesson-cannon-limits-3 = 내 포도 포다리가 되지 못합니다. 잡을 수 있는 기물을 찾으세요.

lesson-horse = 마
lesson-horse-text = 마는 곧게 한 칸, 이어서 대각선으로 한 칸 갑니다. 병을 잡으세요.
lesson-horse-2 = 첫 칸은 옆으로 가도 됩니다. 두 수 만에 기물 둘을 잡으세요.
lesson-horse-3 = 두 수 만에 차를 잡으세요.

lesson-blocked-leg = 멱
lesson-blocked-leg-text = 마는 기물을 넘지 못합니다. 차를 잡으러 가는 길목(멱)을 내 졸이 막고 있습니다. 마가 닿는 기물을 잡으세요.
lesson-blocked-leg-2 = 빨간 기물도 멱을 막습니다. 마가 닿는 기물을 잡으세요.
lesson-blocked-leg-3 = 곧게 가는 첫 칸에 있는 기물만 마를 막습니다. 차를 잡으세요.

lesson-elephant = 상
lesson-elephant-text = 상은 곧게 한 칸, 이어서 대각선으로 두 칸 가며, 역시 기물을 넘지 못합니다. 빨간 기물 둘을 잡으세요.
lesson-elephant-2 = 지나는 두 칸 중 하나만 막혀도 못 갑니다. 닿는 기물을 잡으세요.
lesson-elephant-3 = 옆으로도 뒤로도 갑니다. 두 수 만에 기물 둘을 잡으세요.

lesson-diagonals = 궁성의 대각선
lesson-diagonals-text = 차, 포, 졸은 궁성의 대각선도 따라갈 수 있습니다. 차를 움직여 마를 잡으세요.
lesson-diagonals-2 = 포는 가운데 기물을 넘어 귀에서 귀로 갑니다. 포로 마를 잡으세요.
lesson-diagonals-3 = 상대 궁성에서는 졸이 대각선 앞으로도 갑니다. 사를 잡으세요.

lesson-check = 장군
lesson-check-text = 상대의 궁을 노리는 수가 장군입니다. 차를 움직여 빨간 궁에 장군을 부르세요.
lesson-check-2 = 마로 장군을 부르세요.
lesson-check-3 = 포는 장군을 부를 때도 포다리가 필요합니다. 포로 장군을 부르세요.

lesson-answer = 멍군
lesson-answer-text = 이번에는 장군을 받았습니다. 바로 벗어나야 하며, 이를 멍군이라 합니다. 궁을 옮기거나 사로 막으세요.
lesson-answer-2 = 장군을 부른 기물을 잡아도 됩니다. 장군에서 벗어나세요.
lesson-answer-3 = 포가 내 사를 포다리로 쓰고 있습니다. 포다리를 치우거나 궁을 옮기세요.

lesson-checkmate = 외통
lesson-checkmate-text = 피할 수 없는 장군을 부르면 이깁니다. 차 하나가 이미 길을 막고 있습니다. 다른 차로 외통을 만드세요.

lesson-pass = 한수쉼
lesson-pass-text = 장군을 받은 때가 아니면 두지 않고 쉴 수 있습니다. 한수쉼을 누르세요.

lesson-bikjang = 빅장
lesson-bikjang-text = 두 궁이 마주 보고 있습니다. 그대로 두면 점수로 승부가 나는데, 한이 앞서 있습니다. 피하거나 막으세요.

lesson-points = 점수
lesson-points-text = 차 13, 포 7, 마 5, 상과 사 3, 졸 2점이고 한은 덤 1.5점을 받습니다. 지금 13 대 18.5입니다. 하나를 잡아 역전하세요.
